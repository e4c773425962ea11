import type { Stack } from './stack.js';

/** For each stack, its frameworks and the dependencies that show them. */
export const FRAMEWORKS: Partial<Record<Stack['name'], Record<string, RegExp>>> = {
  node: {
    react: /^react$/,
    nextjs: /^next$/,
    vue: /^(?:vue|nuxt)$/,
    svelte: /^svelte$/,
    angular: /^@angular\/core$/,
    express: /^express$/,
    fastify: /^fastify$/,
    nestjs: /^@nestjs\/core$/,
    prisma: /^(?:@prisma\/client|prisma)$/,
  },
  python: {
    django: /^django$/,
    fastapi: /^fastapi$/,
    flask: /^flask$/,
    sqlalchemy: /^(?:sqlalchemy|flask-sqlalchemy|sqlmodel)$/,
  },
  go: { gin: /^github\.com\/gin-gonic\/gin$/ },
  rust: { axum: /^axum$/, tokio: /^tokio$/ },
  jvm: { 'spring-boot': /^org\.springframework\.boot$/ },
  dotnet: {
    'aspnet-core': /^Microsoft\.(?:NET\.Sdk\.Web|AspNetCore\.App)$/i,
    'ef-core': /^\w+\.EntityFrameworkCore\b/i,
  },
};
