import { SAMPLE, testBlind } from "./blind.ts";

testBlind(SAMPLE);
