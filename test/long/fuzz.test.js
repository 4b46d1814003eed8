import fc from "fast-check";
import { test } from "vitest";
import { seeded } from "../support/arbitraries.js";
import { LAYOUT_PROPERTIES } from "../support/layouts.js";
import { PROPERTIES } from "../support/texts.js";

test.each([...PROPERTIES, ...LAYOUT_PROPERTIES])("%s", (_, share, property) =>
  fc.assert(property, seeded(share * 6000)),
);
