const CODE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|py|pyx|rb|erb|go|rs|java|kts?|scala|groovy|clj|cs|fs|vb|swift|mm?|c|cc|cpp|cxx|h|hpp|php|exs?|erl|hs|ml|lua|pl|r|dart|zig|sh|bash|ps1|sql|proto|graphql|tf|s?css|less)$/i;

const LOCK_FILE =
  /(?:^|\/)(?:[^/]+\.(?:lockb?|lockfile)|(?:package-lock|npm-shrinkwrap|packages\.lock)\.json|pnpm-lock\.yaml|go(?:\.work)?\.sum|pylock\.toml|Package\.resolved|\.terraform\.lock\.hcl)$/;

const GENERATED =
  /(?:^|\/)(?:dist|vendor|generated|__generated__|\.yarn)\/|\.min\.(?:[cm]?js|css)$|\.(?:[cm]?js|css)\.map$|[._](?:generated|gen|pb|g|designer)\.\w+$|_pb2(?:_grpc)?\.pyi?$|(?:^|\/)zz_generated[^/]*$/i;

/** Whether the name is that of a program's source. */
export const isCode = (path: string): boolean => CODE.test(path);

export const isLockFile = (path: string): boolean => LOCK_FILE.test(path);

export const hasGeneratedName = (path: string): boolean => GENERATED.test(path);
