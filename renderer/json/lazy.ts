import { lazy } from 'react';

// Monaco is several megabytes, and most sessions start in a form.
export const JsonEditor = lazy(async () => ({ default: (await import('./JsonEditor')).JsonEditor }));
export const DiffView = lazy(async () => ({ default: (await import('./DiffView')).DiffView }));
