export const accountChannels = {};
