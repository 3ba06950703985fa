// Says why a page of the site does nothing. It is not built, and keeps to what a very old browser can read.
addEventListener('load', function () {
  // A frame loads only the element that it names, and none if its address is wrong.
  var named = document.body.getAttribute('data-needs');
  if (named === '' || (window.customElements && customElements.get(named || 'bunt-chart'))) return;
  var message = document.createElement('p');
  message.className = 'panel problem';
  message.setAttribute('role', 'alert');
  message.textContent =
    'The charts could not start in this browser. They need Safari 16.4, Chrome 111, Firefox 115 or later.';
  var main = document.querySelector('main');
  main.insertBefore(message, main.firstChild);
});
