import './kit/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { followSystemLook, fontLoaded } from './kit/tokens.ts';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');

followSystemLook();
void fontLoaded();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
