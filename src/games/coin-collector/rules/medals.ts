/** For rules version 2. Gold also earns a show. */
export const MEDALS = {
  easy: [130, 370, 440],
  medium: [210, 340, 420],
  hard: [310, 380, 460],
} as const;
