import './kit/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { followInputMode } from './kit/inputMode.ts';
import { useSettings } from './kit/settings.ts';
import { followLook, fontLoaded } from './kit/tokens.ts';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');

followLook(useSettings);
followInputMode();
void fontLoaded();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
