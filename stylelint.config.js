// Holds the styles to the browsers in `.browserslistrc`.

const ignore = [
  // Desktop Safari has no touch screen, and only phones enlarge text.
  "css-touch-action",
  "text-size-adjust",
  // Without it a scroll bar is only wider.
  "css-scrollbar",
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignore, ignorePartialSupport: true }],
    // Before 16.4, Safari reads a ratio only as two whole numbers.
    "media-feature-name-value-allowed-list": { "/aspect-ratio$/": [/^\d+ ?\/ ?\d+$/] },
  },
};
