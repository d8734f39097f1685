import { createCanvas } from '@napi-rs/canvas';
import { zipSync } from 'fflate';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export type Files = Record<string, string | Uint8Array>;

export const bytesOf = (content: string | Uint8Array) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

export const inside = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));

export const zipOf = (files: Files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])));

export function writeFolder(files: Files, root = mkdtempSync(join(tmpdir(), 'framelab-'))) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** A transparent image with one filled rectangle. */
export function png(color = '#ff0000', [x, y, w, h] = [20, 10, 40, 150], width = 80, height = 160) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = color;
  context.fillRect(x, y, w, h);
  return new Uint8Array(canvas.encodeSync('png'));
}

/** A 24-bit BMP, from each pixel's red, green and blue. */
export function bmp(width: number, height: number, colorAt: (x: number, y: number) => number[]) {
  const header = 54;
  const stride = Math.ceil((width * 3) / 4) * 4;
  const file = Buffer.alloc(header + stride * height);
  file.write('BM');
  [file.length, 0, header, 40, width, height].forEach((value, index) =>
    file.writeUInt32LE(value, 2 + index * 4),
  );
  file.writeUInt16LE(1, 26);
  file.writeUInt16LE(24, 28);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      file.set(colorAt(x, y).toReversed(), header + (height - 1 - y) * stride + x * 3);
  }
  return file;
}

const REQUIRED_MOVES = ['idle', 'walk_f', 'walk_b', 'crouch', 'jump', 'block', 'hit', 'knockdown', 'getup'];

export function foitinFolder(id: string, { damage = 30, color = '#ff0000' } = {}): Files {
  const hurtboxes = { default: [[-20, -150, 40, 150]] };
  const frame = png(color);
  const move = (name: string, data: object) => [
    [`moves/${name}/data.json`, JSON.stringify({ name, total: 20, hurtboxes, ...data })],
    [`moves/${name}/frames/0000.png`, frame],
  ];
  const jab = { startup: 5, active: [6, 8], damage, hitstun: 14, blockstun: 8, pushback: 7 };
  const stats = { health: 1000, walk_speed: 3, back_speed: 2, jump_velocity: -13, color };
  return {
    'manifest.json': JSON.stringify({ id, name: id.toUpperCase(), ...stats, normals: { P: 'jab' } }),
    'portrait.png': png(color, [0, 0, 32, 32], 32, 32),
    ...Object.fromEntries([
      ...REQUIRED_MOVES.flatMap((name) => move(name, {})),
      ...move('jab', { ...jab, hitboxes: { '6-8': [[20, -130, 90, 30]] } }),
    ]),
  };
}

/** One character, whose only picture is a green bar on black. */
export function lf2Game(name: string): Files {
  const standing = 'pic: 0 state: 0 wait: 3 next: 0 centerx: 20 centery: 40 sound: data\\step.wav';
  return {
    'data/data.txt': `<object>\nid: 70 type: 0 file: data\\${name}.txt\n<object_end>`,
    [`data/${name}.txt`]: [
      `<bmp_begin>\nname: ${name}\nhead: sprite\\face.bmp`,
      'file(0-0): sprite\\body.bmp w: 40 h: 40 row: 1 col: 1\nwalking_speed 4\n<bmp_end>',
      `<frame> 0 standing\n${standing}\nbdy: kind: 0 x: 10 y: 0 w: 20 h: 40 bdy_end:\n<frame_end>`,
    ].join('\n'),
    'data/step.wav': 'RIFF',
    'sprite/face.bmp': bmp(8, 8, () => [0, 0, 255]),
    'sprite/body.bmp': bmp(41, 41, (x, y) => (x >= 10 && x < 30 && y < 40 ? [0, 255, 0] : [0, 0, 0])),
  };
}
