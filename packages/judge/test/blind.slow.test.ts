// With the sample in the usual tests, these give the figure in docs/suite.md.
import { ALL_BLIND, SAMPLE, testBlind } from "./blind.ts";

testBlind(ALL_BLIND.filter((name) => !SAMPLE.includes(name)));
