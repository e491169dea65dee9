#!/bin/sh
# What the manual calls ./app.
wc -l <"$1"
