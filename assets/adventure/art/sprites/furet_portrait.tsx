<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="furet_portrait" tilewidth="48" tileheight="48" tilecount="1" columns="1">
 <image source="furet_portrait.png" width="48" height="48" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
</tileset>
