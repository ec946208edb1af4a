@echo off
rem Has whenfolk:// links open the game in this folder, for this user alone. Run it again if you move the folder.
rem To undo it: reg delete HKCU\Software\Classes\whenfolk
setlocal
set key=HKCU\Software\Classes\whenfolk
reg add %key% /f /ve /d "URL:Whenfolk invite" >nul || goto end
reg add %key% /f /v "URL Protocol" /d "" >nul || goto end
reg add %key%\shell\open\command /f /ve /d "\"%~dp0whenfolk.exe\" -- \"%%1\"" >nul || goto end
echo Invite links now open Whenfolk.
:end
pause
