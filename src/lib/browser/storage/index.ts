export { newRecordId, STORAGE_WARNINGS, storageStatus } from './database';
export { openRecords, type Records } from './records';
export { onRestore } from './unsaved';
