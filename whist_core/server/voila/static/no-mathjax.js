// Voilà loads MathJax on every page, from another site or as a megabyte of its own, and has no
// setting to stop it. Formulae come typeset already, so it is given this instead.
window.MathJax = { Hub: { Config() {}, Configured() {}, Queue() {}, Register: { StartupHook() {} } } };
