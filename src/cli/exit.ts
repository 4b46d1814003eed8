export const EXIT = { answered: 0, wrong: 1, badInput: 2, stopped: 3 } as const;

/** Something that the user can put right. Its message is all that they need to see. */
export class UsageError extends Error {}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Puts the system's refusal to read or write `name` into plain words. */
export function fileError(name: string, error: unknown): UsageError {
  return new UsageError(`${name}: ${CAUSES[codeOf(error) ?? ""] ?? (error as Error).message}`);
}
