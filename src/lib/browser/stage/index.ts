export { cameraFor, floorPointAt, pictureBounds, type Camera, type FloorPoint } from './camera';
export { drawStage } from './draw';
export { DEFAULT_OVERLAYS, OVERLAYS, type OverlayKind } from './overlays';
export { shotOf } from './shot';
