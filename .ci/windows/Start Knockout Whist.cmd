@echo off
rem The folder's name may hold brackets, so it is always quoted and never used in a bracketed block.
setlocal DisableDelayedExpansion
title Knockout Whist
if not exist "%~dp0python\python.exe" goto zipped

echo Starting Knockout Whist. My classes will open in your browser.
echo The first start can take a minute. Leave this window open while you teach.
echo.
rem Another Jupyter on this computer must not lend its scripts to our pages.
set JUPYTER_PATH=
set JUPYTER_PREFER_ENV_PATH=1
"%~dp0python\python.exe" -m whist_core serve --my-classes %*
if "%errorlevel%"=="0" exit /b 0

echo.
echo Knockout Whist has stopped. If you did not stop it, show this window to your IT staff.
goto failed

:zipped
echo Knockout Whist needs to be unzipped first.
echo Right-click the zip file and choose Extract All. Then start it from the new folder.

:failed
pause
exit /b 1
