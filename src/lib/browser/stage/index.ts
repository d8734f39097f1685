export {
  cameraFor,
  floorPointAt,
  pictureBounds,
  type Camera,
  type FloorPoint,
  type Viewport,
} from './camera';
export { drawStage, type Shot } from './draw';
export { DEFAULT_OVERLAYS, OVERLAYS, type OverlayKind } from './overlays';
export { shotOf } from './shot';
