"""`whist check`: what is wrong with a folder of lessons, found before a class meets it."""
