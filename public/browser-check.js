// Written in old syntax and kept apart from the arcade's script, which an old browser cannot parse.
(function () {
  // The first arrived in Chrome 110 and Firefox 115, and the second in Safari 16.4.
  if ('toSorted' in Array.prototype && 'OffscreenCanvas' in window) return;
  document.documentElement.setAttribute('data-unsupported', '');
  document.querySelector('#root p').textContent =
    'This browser is too old for Coin Drop Arcade. ' +
    'It needs Safari 16.4, Chrome or Edge 110, Firefox 115, or anything newer.';
})();
