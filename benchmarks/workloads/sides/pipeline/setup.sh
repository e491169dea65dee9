awk 'BEGIN { for (i = 0; i < 100000; i++) print "Word" int(rand() * 500) }' >words.txt
