// An Electron app that draws build/icons/icon.svg in every size and format that the systems need.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app, BrowserWindow } from 'electron';
import { root } from '../setup/paths.mjs';

const LINUX_SIZES = [16, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [16, 24, 32, 48, 64, 256];
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };
// macOS expects this much empty room on each side.
const MAC_MARGIN = 100 / 1024;

/** Runs in the page. */
async function paint(svg, size, margin) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const [corner, side] = [size * margin, size * (1 - 2 * margin)];
  canvas.getContext('2d').drawImage(image, corner, corner, side, side);
  return canvas.toDataURL().split(',')[1];
}

function ico(images) {
  const header = Buffer.alloc(6 + 16 * images.length);
  header.writeUInt16LE(1, 2);
  header.writeUInt16LE(images.length, 4);
  let offset = header.length;
  images.forEach(({ size, png }, index) => {
    const entry = header.subarray(6 + 16 * index);
    entry.fill(size % 256, 0, 2);
    entry.writeUInt16LE(1, 4);
    entry.writeUInt16LE(32, 6);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
  });
  return Buffer.concat([header, ...images.map(({ png }) => png)]);
}

function icnsBlock(type, body) {
  const header = Buffer.alloc(8, type);
  header.writeUInt32BE(header.length + body.length, 4);
  return Buffer.concat([header, body]);
}

function write(path, bytes) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), bytes);
}

async function drawIcons() {
  const svg = readFileSync(join(root, 'build', 'icons', 'icon.svg'), 'utf8');
  const { webContents } = new BrowserWindow({ show: false });
  await webContents.loadURL('about:blank');
  const draw = async (size, margin = 0) => {
    const call = `(${paint.toString()})(...${JSON.stringify([svg, size, margin])})`;
    return Buffer.from(await webContents.executeJavaScript(call), 'base64');
  };
  for (const size of LINUX_SIZES) write(`build/icons/linux/${size}x${size}.png`, await draw(size));
  write('resources/icons/window.png', await draw(128));
  const forWindows = WINDOWS_SIZES.map(async (size) => ({ size, png: await draw(size) }));
  write('build/icons/icon.ico', ico(await Promise.all(forWindows)));
  const forMac = Object.entries(MAC_SIZES).map(async ([type, size]) =>
    icnsBlock(type, await draw(size, MAC_MARGIN)),
  );
  write('build/icons/icon.icns', icnsBlock('icns', Buffer.concat(await Promise.all(forMac))));
}

app
  .whenReady()
  .then(drawIcons)
  .then(
    () => app.quit(),
    (error) => {
      console.error(error);
      app.exit(1);
    },
  );
