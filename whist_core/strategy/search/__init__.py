"""Looking ahead: redeals and play-outs with hands hidden, and the solver with hands open."""
