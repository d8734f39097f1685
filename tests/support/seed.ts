import fc from 'fast-check';

// A fixed seed keeps a red run repeatable; FRAMELAB_SEED tries other cases.
fc.configureGlobal({ seed: Number(process.env.FRAMELAB_SEED ?? 20270102) });
