"""What browser tests need to play at the server's tables."""

from tests.browser.servers import wait_until

# The page asks for no pauses.
NO_PAUSES = """{
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    window.line = this;
    send.call(this, message.replace?.(/"pace":[\\d.]+/, '"pace":0') ?? message);
  };
}"""
# Tries each card in turn, as a pupil who has not learnt to follow suit would.
ONE_TAP = """() => {
  const offered = ".lesson-current .whist:not([aria-busy]) button:not([aria-disabled])";
  const live = [...document.querySelectorAll(offered)];
  const cards = live.filter((one) => one.dataset.card);
  const onward = live.find((one) => /^(Call|Next round|I am)/.test(one.textContent));
  (onward ?? cards[(window.taps = (window.taps ?? 0) + 1) % cards.length])?.click();
}"""


def play_until(pages, condition):
    def tap_round():
        return condition() or any(page.evaluate(ONE_TAP) for page in pages)

    wait_until(tap_round, 120, "the game to get there", every=0.02)


def hand_of(page):
    return page.locator(".whist-near .whist-card").evaluate_all("a => a.map(c => c.dataset.card)")


def offers(page, key):
    return page.locator(f'button[data-key="{key}"]:visible').count() > 0
