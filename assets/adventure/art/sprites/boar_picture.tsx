<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="boar_picture" tilewidth="160" tileheight="90" tilecount="8" columns="8">
 <image source="boar_picture.png" width="1280" height="90" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="70" />
   <frame tileid="1" duration="70" />
   <frame tileid="2" duration="70" />
   <frame tileid="3" duration="70" />
   <frame tileid="4" duration="70" />
   <frame tileid="5" duration="70" />
   <frame tileid="6" duration="70" />
   <frame tileid="7" duration="70" />
  </animation>
 </tile>
</tileset>
