// public/check.js has said why on the page. Half an app would hide that, and could open the library.
if (document.documentElement.dataset.unfit) throw new Error('This browser cannot run Pawnprint');
