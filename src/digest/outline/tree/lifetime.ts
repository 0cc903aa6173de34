/** Optimising the parser costs a short process more than it saves, so one that will last says so. */
export const lifetime = { isLong: false };
