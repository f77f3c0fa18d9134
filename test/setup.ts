import fc from "fast-check";

// Property tests are seeded, so a run that fails can be repeated. FUZZ_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1) });
