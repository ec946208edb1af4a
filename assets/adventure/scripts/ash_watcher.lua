return function(scene)
  local ombeline = scene:actor("watcher")
  if scene:flag("vesper_beaten") then
    ombeline:say("It has gone down by the width of my thumb. I have not told the others.")
    ombeline:say("Do not look so sorry. I have loved that sunset, and I am sick of the sight of it.")
  else
    ombeline:say("I keep the Sun Book. Every time I wake I come out and look, and write down where it is.")
    ombeline:say("Volume one says \"There.\" The other thirty are ditto marks.")
  end
end
