export { buildNotification, type NotificationDraft } from './build.js';
export { type Delivery, type DeliveryOptions, deliver, wants } from './deliver.js';
