// Compares two descriptions of an interface. Types, commands and schemas are all written as shapes:
//
//   "string", "\"done\""      a plain type or a literal
//   "#git.Checkout"           the shape of that name
//   [a, b]                    either of them
//   {"key": a, "other?": b}   members, of which `?` marks the optional
//
// A member named "(1)" or "(flags)" is an argument, "()" is the result and "[]" an item.
import { tightened } from './limits.mjs';

/**
 * Who supplies a value: `in` the user, who cannot be asked for more; `out` tldrx, which cannot give less; `either`
 * when that is not known, or when the user only hands back what tldrx gave.
 */
const FLIPPED = { in: 'out', out: 'in', either: 'either' };

const isName = (shape) => typeof shape === 'string' && shape.startsWith('#');
const directionOf = (key, direction) => (/^\([^)]/.test(key) ? FLIPPED[direction] : direction);

const membersOf = (shape) =>
  new Map(
    Object.entries(shape).map(([key, value]) => [key.replace(/\?$/, ''), { value, required: !key.endsWith('?') }]),
  );

function alternativesOf(shape, names) {
  if (Array.isArray(shape)) return shape.flatMap((one) => alternativesOf(one, names));
  const named = isName(shape) ? names[shape] : undefined;
  return Array.isArray(named) || typeof named === 'string' ? alternativesOf(named, names) : [shape];
}

function namesGivenOut({ roots, names }) {
  const seen = new Set();
  const visit = (shape, direction) => {
    if (Array.isArray(shape)) for (const one of shape) visit(one, direction);
    else if (typeof shape === 'object') for (const key in shape) visit(shape[key], directionOf(key, direction));
    else if (isName(shape) && !seen.has(direction + shape)) {
      seen.add(direction + shape);
      visit(names[shape], direction);
    }
  };
  for (const { shape, direction } of Object.values(roots)) visit(shape, direction);
  return new Set(Object.keys(names).filter((name) => seen.has(`out${name}`)));
}

function kindOf(shape) {
  if (typeof shape !== 'string') return 'a map or a list';
  return /^["\d-]/.test(shape) ? 'a literal' : /^(?:true|false)$/.test(shape) ? 'boolean' : shape;
}

const covers = (wider, plain) =>
  [plain, 'unknown', 'any', plain.startsWith('"') ? 'string' : /^(-?\d|integer)/.test(plain) && 'number'].includes(
    wider,
  );

/**
 * What `before` promised and `after` does not keep, a sentence each. Both are `{roots, names}`. With `after.handsBack`,
 * users are taken not to build a shape that tldrx also gives out.
 */
export function losses(before, after) {
  const givenOut = after.handsBack ? namesGivenOut(before) : new Set();
  const known = new Map();

  function inMembers(old, now, direction) {
    const [olds, nows] = [membersOf(old), membersOf(now)];
    return [...new Set([...olds.keys(), ...nows.keys()])].flatMap((key) => {
      const [was, is, way] = [olds.get(key), nows.get(key), directionOf(key, direction)];
      const at = /^[([<]/.test(key) ? key : `.${key}`;
      if (!is) return [`${at} is gone`];
      if (way === 'in' && is.required && !was?.required) return [`${at} is newly required`];
      if (way === 'out' && was?.required && !is.required) return [`${at} may now be missing`];
      return was ? inShape(was.value, is.value, way).map((loss) => at + loss) : [];
    });
  }

  /** Null when the two are not of one kind. */
  function inPair(old, now, direction) {
    const [was, is] = [before.names[old] ?? old, after.names[now] ?? now];
    if (typeof was === 'string') return covers(is, was) ? [] : null;
    if (typeof is === 'string') return null;
    if (!isName(old) || !isName(now)) return inMembers(was, is, direction);
    const way = direction === 'in' && givenOut.has(old) ? 'either' : direction;
    const pair = [old, now, way].join();
    // Marked first, because a type may contain itself.
    if (!known.has(pair)) known.set(pair, []).set(pair, inMembers(was, is, way));
    return known.get(pair);
  }

  function inShape(old, now, direction) {
    const candidates = alternativesOf(now, after.names);
    const olds = alternativesOf(old, before.names);
    // A type that tldrx gives may gain values, but a program that was written for text cannot take a map or null.
    const kinds = new Set(olds.map((one) => kindOf(before.names[one] ?? one)));
    const isOpen = !after.handsBack || direction !== 'out' || kinds.has('unknown') || kinds.has('any');
    const gained = candidates.map((one) => kindOf(after.names[one] ?? one)).find((kind) => !kinds.has(kind));
    const lost = olds.flatMap((one) => {
      const matches = candidates.map((candidate) => inPair(one, candidate, direction)).filter(Boolean);
      const [closest] = matches.sort((a, b) => a.length - b.length);
      return closest ?? [` is no longer ${typeof one === 'string' ? one : 'of its old shape'}`];
    });
    return lost.length === 0 && gained && !isOpen ? [` may now be ${gained}`] : lost;
  }

  const inShapes = Object.entries(before.roots).flatMap(([name, { shape, direction }]) =>
    (after.roots[name] ? inShape(shape, after.roots[name].shape, direction) : [' is gone']).map((loss) => name + loss),
  );
  return [...inShapes, ...tightened(before.limits, after.limits)];
}
