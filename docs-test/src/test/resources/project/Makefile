app: app.sh
	cp app.sh app && chmod +x app
