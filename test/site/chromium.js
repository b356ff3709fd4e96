import { chromium } from 'playwright-core';
import { findTool } from '../support/tools.js';

/** Undefined where there is no Chromium. */
export async function launchBrowser() {
  const executablePath = await findTool('chromium');
  return executablePath && chromium.launch({ executablePath, args: ['--disable-quic'] });
}
