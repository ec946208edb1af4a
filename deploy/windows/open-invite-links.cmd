@echo off
rem Has whenfolk:// links open the game in this folder, for this user alone. Run it again if you move the folder.
rem To undo it: reg delete HKCU\Software\Classes\whenfolk
setlocal
set "game=%~dp0whenfolk.exe"
set key=HKCU\Software\Classes\whenfolk
rem Expanded late, so that no sign in the folder's name is read as a command.
setlocal EnableDelayedExpansion
reg add %key% /f /ve /d "URL:Whenfolk invite" >nul
reg add %key% /f /v "URL Protocol" /d "" >nul
reg add %key%\shell\open\command /f /ve /d "\"!game!\" -- \"%%1\"" >nul
if not errorlevel 1 echo Invite links now open Whenfolk.
pause
