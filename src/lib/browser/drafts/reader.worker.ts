import { expose } from 'comlink';
import { readDraftData } from '../../workshop/edit/draft';

expose(readDraftData);
