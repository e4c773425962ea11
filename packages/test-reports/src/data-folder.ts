// At the top of src/, because the bundle has its data at ../data too.
import { fileURLToPath } from 'node:url';

export const DATA_FOLDER = fileURLToPath(new URL('../data/', import.meta.url));
