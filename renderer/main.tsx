import '@fontsource-variable/inter/wght.css';
import { bridge } from './host/host';
import { openFirstProject } from './state/open-first-project';

// The screens are a file of their own, which the browser compiles while the host reads the project.
const opened = openFirstProject();
const app = import('./app/start');

bridge.listen((event) => void app.then(({ hearHost }) => hearHost(event)));
void app.then(({ startApp }) => startApp(opened));
