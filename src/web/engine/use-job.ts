import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Progress } from "../../index.js";
import { startJob } from "./engine.js";
import type { Finding, Input, JobName, Reply } from "./jobs.js";

interface News<Name extends JobName> {
  findings: readonly Finding<Name>[];
  progress?: Progress;
  ending?: Reply["ending"] | "cancelled";
}

export interface Job<Name extends JobName> extends News<Name> {
  cancel(): void;
  retry(): void;
}

const NO_NEWS = { findings: [] };

/** Runs a job whenever its input changes. What was found for an earlier input is never returned for a later one. */
export function useJob<Name extends JobName>(name: Name, input: Input<Name> | undefined): Job<Name> {
  const [tries, setTries] = useState(0);
  const key = JSON.stringify([input, tries]);
  // The same input may come again later, and that is another run.
  const run = useMemo<{ drop?: () => void }>(() => ({}), [key]);
  const [latest, setLatest] = useState({ run, news: NO_NEWS as News<Name> });

  useLayoutEffect(() => {
    let news: News<Name> = NO_NEWS;
    run.drop =
      input &&
      startJob({ name, input }, ({ finding, ...rest }) => {
        const findings = [...news.findings];
        // A job that was interrupted finds the same things again.
        if (finding) findings[finding.index] = finding.value;
        news = { ...news, ...rest, findings };
        setLatest({ run, news });
      });
    return run.drop;
  }, [run]);

  const news = latest.run === run ? latest.news : NO_NEWS;
  return {
    ...news,
    cancel() {
      run.drop?.();
      setLatest({ run, news: { ...news, ending: "cancelled" } });
    },
    retry: () => setTries(tries + 1),
  };
}
