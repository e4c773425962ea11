import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import projects from './vitest.workspace.js';

// One more than the cores, because a test that waits for a timer or a process leaves its core idle.
export default defineConfig({ test: { projects, maxWorkers: availableParallelism() + 1 } });
