export const rankingChannels = {};
