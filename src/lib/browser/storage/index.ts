export { onBackup, onCleared, onRestore } from './hooks';
export { newRecordId } from './keys';
export { openRecords, type Records } from './records';
export { askToPersist, foundUnreadable, storageStatus } from './status';
export { commit, hold, type Change } from './unsaved';
export { Watched } from './watched';
