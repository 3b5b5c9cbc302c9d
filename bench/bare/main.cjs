// The yardstick: the least that opens a window of the app's size and shows a button.
const { app, BrowserWindow } = require('electron');

app.setPath('userData', process.env.PALAVRAO_DATA_DIR);
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1320, height: 860, useContentSize: true });
  return window.loadFile('index.html');
});
