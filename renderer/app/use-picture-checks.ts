import { useEffect } from 'react';
import { callHost } from '../host/host';
import { currentWorkspace } from '../state/app-state';

/** Has the host look for the pictures that records name: new ones after an edit, and all on coming back to the window. */
export function usePictureChecks(): void {
  const { project, documents } = currentWorkspace();
  useEffect(() => {
    const ask = (again: boolean): void => {
      const files = project.catalog.pictures.takeQuestions(again);
      if (files.length === 0) return;
      const note = (faults: (string | null)[]): void => {
        if (project.notePictures(new Map(files.map((file, at) => [file, faults[at] ?? null]))))
          documents.touch([]);
      };
      // A host that is away has its own banner, and the next edit of the record asks again.
      callHost('checkPictures', { files }).then(note, () => undefined);
    };
    const askAgain = (): void => ask(true);
    const stop = documents.subscribe(() => ask(false));
    window.addEventListener('focus', askAgain);
    ask(false);
    return () => {
      stop();
      window.removeEventListener('focus', askAgain);
    };
  }, [project, documents]);
}
