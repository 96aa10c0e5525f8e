export const CALL_CHANNEL = 'lorewright:call';
export const EVENT_CHANNEL = 'lorewright:event';
export const APP_ORIGIN = 'app://lorewright';
