import { config } from 'zod';

// Otherwise it tries `eval`, and the content security policy's refusal is logged as an error.
config({ jitless: true });
