// Makes the module that defines the class Vitest announce it to vitest.cjs.
function announcing(url, loaded) {
  if (!url.includes('/vitest/dist/') || !loaded.source) return loaded;
  const source = typeof loaded.source === 'string' ? loaded.source : new TextDecoder().decode(loaded.source);
  if (!/^(?:class Vitest|var Vitest = class) \{/m.test(source)) return loaded;
  return { ...loaded, source: `${source}\n;globalThis.process.emit('tldrx:vitest', Vitest);\n` };
}

export const load = async (url, context, next) => announcing(url, await next(url, context));

export const inThread = { load: (url, context, next) => announcing(url, next(url, context)) };
