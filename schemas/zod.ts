import * as z from 'zod';

// The window's content security policy forbids eval, and even zod's probe for it logs a violation.
z.config({ jitless: 'document' in globalThis });

export { z };
