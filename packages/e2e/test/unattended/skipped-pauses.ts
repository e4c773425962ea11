import { type AutoOptions, runAuto } from '@tldrx/stage-runner';

/** A clock that jumps over each pause for a provider, and `run auto` on that clock. */
export function skippedPauses({ skips = true } = {}) {
  let skippedMs = 0;
  const nowMs = () => Date.now() + skippedMs;
  const waits: { summary: string; forMs: number }[] = [];

  function auto({ dir, env, run, yaml }, options: Partial<AutoOptions> = {}) {
    const onProgress: AutoOptions['onProgress'] = (progress) => {
      if (progress.type !== 'waiting') return;
      waits.push({ summary: String(progress.status.waiting?.summary), forMs: progress.forMs });
      if (skips) skippedMs += Math.max(0, Date.parse(yaml().paused.resumes_at) - nowMs());
    };
    return runAuto({ root: dir, env, run, now: () => new Date(nowMs()), onProgress, ...options });
  }
  return { nowMs, waits, auto };
}
