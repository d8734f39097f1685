export { newRecordId, STORAGE_WARNINGS, storageStatus } from './database';
export { openRecords, type Records } from './records';
export { onBackup, onRestore } from './hooks';
