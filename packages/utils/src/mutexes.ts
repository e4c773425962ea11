/** Runs a job after every earlier one that was given the same name, however those ended. */
export type WithMutex = <T>(name: string, job: () => Promise<T>) => Promise<T>;

export function mutexes(): WithMutex {
  const tails = new Map<string, Promise<unknown>>();
  return async (name, job) => {
    const mine = (tails.get(name) ?? Promise.resolve()).then(job, job);
    tails.set(name, mine);
    try {
      return await mine;
    } finally {
      if (tails.get(name) === mine) tails.delete(name);
    }
  };
}
